"""How the cast looks: builds, hair, clothes and skins."""

"""How the cast moves: stances, blows, and the clips that are made of them."""

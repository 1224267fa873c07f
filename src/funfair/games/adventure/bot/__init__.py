"""The bot, which sees and does only what a player could."""

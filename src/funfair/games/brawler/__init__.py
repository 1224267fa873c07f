"""The brawler: four friends fight their way across the city."""

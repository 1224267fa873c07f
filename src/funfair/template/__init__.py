"""What `funfair new` writes: the game in dodgems/, and round it the files in project/."""

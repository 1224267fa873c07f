from funfair.cli import main

main()

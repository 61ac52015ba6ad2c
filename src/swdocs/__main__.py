from swdocs.cli import main

main()

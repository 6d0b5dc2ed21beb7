from presidio_map.cli.main import main

main()

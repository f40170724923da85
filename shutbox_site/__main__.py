from shutbox_site.command import main

main()

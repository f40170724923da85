from shutbox_site.launcher.command import main

main()

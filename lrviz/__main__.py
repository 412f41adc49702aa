from lrviz.cli import main

raise SystemExit(main())

from solver.doors.cli import main

raise SystemExit(main())

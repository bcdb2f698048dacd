"""Where a frozen build starts."""

import sys

from manor_desktop.cli import main

sys.exit(main())

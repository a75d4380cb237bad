"""What it takes to build a rig: the mat, the wiring diagram and the installer."""

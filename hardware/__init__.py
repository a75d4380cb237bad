"""Cameras, buttons, lamp and buzzer, and the kit for building the rig."""

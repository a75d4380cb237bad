"""From a live camera's frames to readings of a tray at rest."""

"""The application round the screens: the window, the loop, and opening each screen."""

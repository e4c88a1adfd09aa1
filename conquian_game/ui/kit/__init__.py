"""Drawing, widgets and sound, which every screen is made of."""

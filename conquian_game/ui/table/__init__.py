"""The table in a window. `input` makes intents; `layout` and `paint` get a description, and change nothing."""

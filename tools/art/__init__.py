"""The programs that draw the pictures and synthesise the sounds in assets/."""

"""The lessons: what each holds, what the teacher turns back, and what the teacher says. `modes.lesson` plays them."""

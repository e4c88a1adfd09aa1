"""The lessons: what each holds, what the teacher turns back, and what he says. `modes.lesson` plays them."""

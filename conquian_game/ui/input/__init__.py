"""Turns what each device sends into clicks and keys. It knows nothing of any screen."""

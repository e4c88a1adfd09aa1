"""What each device sends, turned into clicks and keys. It knows no screen."""

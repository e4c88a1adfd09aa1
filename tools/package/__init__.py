"""The downloads. docs/downloads.md says what is built, and how."""

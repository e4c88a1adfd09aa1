"""The data folder: its formats, migrations, locks, owed writes, spares and copies."""

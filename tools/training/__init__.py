"""The parts of tools/train_expert.py."""

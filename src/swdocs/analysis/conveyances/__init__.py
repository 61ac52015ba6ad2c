"""The pipes, culverts and channels: their sections, flows and water levels."""

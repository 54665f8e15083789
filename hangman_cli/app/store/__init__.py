"""What the store does across all features: its tables, its handlers, and deleting."""

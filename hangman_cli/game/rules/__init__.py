"""What surrounds a round: attempts, points, series, duels and races."""

"""What surrounds a round: attempts, points, series and challenges."""

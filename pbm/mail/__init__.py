"""Mail in and out. It knows nothing of games."""

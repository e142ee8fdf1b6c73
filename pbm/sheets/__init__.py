"""Order sheets as any game has them: a header, order lines and standing orders."""

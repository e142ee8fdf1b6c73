"""What the reports, maps, forms and previews of an open table are given."""

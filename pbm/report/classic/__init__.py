"""The views from which the reports, maps, forms and previews of a classic game are written."""

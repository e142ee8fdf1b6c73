"""The views from which the reports, maps, forms and previews of Blood & Iron are written."""

"""What players read: reports, maps, forms and previews, made from templates."""

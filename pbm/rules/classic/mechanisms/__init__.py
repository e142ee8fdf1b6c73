"""What a pack can switch on. Each module is one mechanism, and does nothing while it is off."""

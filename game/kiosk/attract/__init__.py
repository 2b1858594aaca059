"""What a kiosk shows while nobody plays."""

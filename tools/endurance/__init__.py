"""Long runs that show that a kiosk lasts the day. The tests run short ones."""

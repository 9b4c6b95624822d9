"""What Discord shows of challenges, turns and clocks."""

"""Having a model read a persona into typed rules, once, and keeping what it read."""

"""Having a model play the persona, and writing the scenarios that it is given."""

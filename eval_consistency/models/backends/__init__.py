"""One module for each way to reach a model. Each defines `Backend(model_id)`, a Model."""

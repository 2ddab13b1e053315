from eval_consistency.cli import main

main()

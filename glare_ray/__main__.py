from glare_ray.cli import main

main()

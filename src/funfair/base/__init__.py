"""What every layer needs: errors, folders, safe writes, caches and the compiler."""

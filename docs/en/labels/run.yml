stop: Stop
stop_other: Stop the other block
undo_reset: Undo reset
editor: Python code
keys: Ctrl+Enter runs. Tab indents; press Esc, then Tab, to leave the editor.
downloading: Downloading Python…
starting: Starting Python…
running: Running…
waiting: Waiting for another block to finish.
original_output: Output of the lesson’s code
lesson_changed: >-
  The lesson’s code has changed since you edited it. This is still your version: Reset shows the
  new one.
not_saved: This browser will not store your edits, so copy them before you leave the page.

silent: Finished without printing anything.
stopped: Stopped.
cut_off: Too much output, so it was cut off here and the program was stopped.
exit_status: The program exited with status {status}.
unloaded: Python failed to download or start. Check your connection, then press Run to try again.
crashed: Python crashed and has been restarted. Very deep recursion or a huge array can cause this.
no_input: input() cannot read the keyboard here. Write the value into the code instead.
no_plots: matplotlib cannot run in the page. To draw plots, use the lesson’s notebook.
no_package: >-
  Only numpy, linclass and most of the standard library are here. For other packages, use the
  lesson’s notebook.
notebook: Download the notebook
no_float_warnings: >-
  In a browser, numpy gives inf and nan without the RuntimeWarning that it prints on your computer.

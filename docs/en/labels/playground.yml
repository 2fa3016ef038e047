data: Data
data_blobs: Blobs
data_overlap: Overlapping
data_xor: XOR
data_rings: Rings
data_spirals: Spirals
data_own: Your points
classes: Classes
degree: Features
degree_1: Linear
degree_2: Degree 2
degree_3: Degree 3
degree_4: Degree 4
degree_5: Degree 5
optimiser: Optimiser
optimiser_descent: Gradient descent
optimiser_minibatch: Minibatches
optimiser_newton: Newton
l2: L2 strength λ
rate: Rate η

pen: Click or tap the plot to add a point of class
class: Class {k}
erase: Erase
undo: Undo
clear: Clear points
cursor: Cursor. Arrow keys move it, and Enter adds or erases a point.
cursor_keys: Arrow keys move. Enter adds or erases.
plot_alt: The points and, after training, the region that the model gives each class.
too_many: The playground holds {most} points at most. Erase some first.

train: Train
share: Copy link
copied: Link copied. It holds these settings and any points of your own.
not_copied: The browser would not copy the link. Copy it from the address bar.
step: Step
loss: Loss
loss_title: Loss
loss_alt: The loss at each step of training.
correct: Points classified correctly

ready: Press Train. The first time, Python takes a moment to download.
empty: Add points of at least two classes, then press Train.
two_classes: Training needs points of at least two classes. Add some more.
training: Training…
paused: Move the Step slider to go through the run.
unloaded: Python failed to download or start. Check your connection, then press Train.
outcome_converged: The loss stopped falling at step {steps}. More steps would not help.
outcome_separable: Every point is right and λ is 0, so there is no optimum. Larger weights always do better.
outcome_falling: The loss is still falling after {steps} steps. Try a higher rate, or Newton.
outcome_noisy: Each of the {steps} steps saw only a few points, so the loss wobbles.
outcome_jumpy: The loss rose on some steps. It never does at a rate below 2/L, here about {safe}.
outcome_diverged: The loss exploded at step {steps}. Try a rate below 2/L, here about {safe}.

link_problem: Part of this link could not be used.
link_unknown: There is no setting called “{name}”.
link_bad_value: "“{value}” is no value for {name} (allowed: {allowed}), so {used} is used."
link_too_many: It has {count} points, and the limit is {most}, so none was loaded.
link_bad_point: >-
  Point {index} is “{value}”, so no points were loaded. Each needs two coordinates from −{extent} to
  {extent} and a class from 1 to {classes}.

description: All 22,210 images of ADE20K's SceneParse150, with masks.
source: ADEChallengeData2016.zip from sceneparsing.csail.mit.edu, unpacked.
path: ade20k/ADEChallengeData2016

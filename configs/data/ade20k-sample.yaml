description: Three ADE20K images with masks, in the ADEChallengeData2016 layout.
source: The sampleData folder of github.com/CSAILVision/sceneparsing, with objectInfo150.txt and sceneCategories.txt.
path: ade20k/sample

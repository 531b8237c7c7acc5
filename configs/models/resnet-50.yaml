description: ResNet-50 for ImageNet's 1,000 classes. Stands in for a lab's own image classifier.
id: microsoft/resnet-50
revision: 34c2154c194f829b11125337b98c8f5f9965ff19

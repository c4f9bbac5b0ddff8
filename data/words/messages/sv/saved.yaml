# Det som andra verktyg sparar i sina egna datafiler
shape: "{name:quoted} ser inte ut som verktyget brukar skriva det. Spara det igen i verktyget."

/// A list as plain mode sees it, whatever the type of its options.
@MainActor protocol PlainList {
    var takesSeveral: Bool { get }
    var optionList: any OptionList { get }
    var optionCount: Int { get }
    var optionsState: OptionsState { get }

    func option(at index: Int) -> Choice<String>
    func choose(indices: [Int])
}

import Foundation
import TestSupport
import Widgets

/// Every kind of field that random forms are made of.
@MainActor enum Kinds {
    private static let options = ["ab", "ba", "x1"]

    static func specimen(label: String, using random: inout SeededRandom) -> any Specimen {
        switch random.number(0...10) {
        case 0, 1: TypedSpecimen(text, label: label, using: &random)
        case 2: TypedSpecimen(password, label: label, using: &random)
        case 3: TypedSpecimen(number, label: label, using: &random)
        case 4: TypedSpecimen(toggle, label: label, using: &random)
        case 5: TypedSpecimen(slider, label: label, using: &random)
        case 6: TypedSpecimen(liveSelect, label: label, using: &random)
        case 7: TypedSpecimen(area, label: label, using: &random)
        case 8: TypedSpecimen(path, label: label, using: &random)
        case 9: TypedSpecimen(date, label: label, using: &random)
        case _ where random.number(0...1) == 0: TypedSpecimen(select, label: label, using: &random)
        default: TypedSpecimen(multiselect, label: label, using: &random)
        }
    }

    private static let text = Kind<String>(
        make: { TextField($0) }, samples: ["ab", "", "a b", "x", "日本", "12"], isEmpty: \.isEmpty,
        isRefused: { $0.hasSuffix("x") }, read: { String(box(in: $0)) },
        describe: { String($0.reversed().drop { $0 == " " }.reversed()) })

    private static let password = Kind<String>(
        make: { TextField($0, isSecure: true) }, samples: ["Zq9", "", " ", "Zqx"], isEmpty: \.isEmpty,
        isRefused: { $0.hasSuffix("x") }, read: { String(box(in: $0)) },
        describe: { "\($0.count) characters" })

    /// Only its first line is read.
    private static let area = Kind<String>(
        make: { TextArea($0) }, samples: ["ab", "", "a\nb", "x"], isEmpty: \.isEmpty,
        isRefused: text.isRefused,
        read: text.read, describe: { text.describe(String($0.prefix { $0 != "\n" })) })

    private static let path = Kind<String>(
        make: { PathField($0) }, samples: ["/no/ab", "", "/no/x"], isEmpty: \.isEmpty,
        isRefused: text.isRefused,
        read: { row in
            let text = box(in: row).drop { $0 == " " }
            return text.isEmpty ? "" : URL(filePath: String(text)).absoluteURL.path(percentEncoded: false)
        }, describe: { $0.split(separator: "/").joined(separator: "/") })

    private static let date = Kind<Day?>(
        make: { label in
            let field = DateField(label)
            field.placeholder = ""
            return field
        }, samples: [Day(year: 2027, month: 3, day: 4), nil, Day(year: 1999, month: 12, day: 31)],
        isEmpty: { $0 == nil }, isRefused: { $0?.year == 1999 },
        read: { row in
            row.wholeMatch(of: #/\s*(\d{4})-(\d\d?)-(\d\d?) {0,99}/#).flatMap {
                Day(year: Int($0.1) ?? 0, month: Int($0.2) ?? 0, day: Int($0.3) ?? 0)
            }
        }, isUnreadable: { $0.value == nil && $0.answerText.contains { $0 != " " } })

    private static let number = Kind<Int?>(
        make: { NumberField<Int>($0) }, samples: [10, nil, 700, 3, -1], isEmpty: { $0 == nil },
        isRefused: { $0 == 3 }, read: { Int(box(in: $0).drop { $0 == " " }) },
        isUnreadable: { $0.value == nil && $0.answerText.contains { $0 != " " } })

    private static let toggle = Kind<Bool>(
        make: { Switch($0) }, samples: [true, false], isEmpty: { !$0 }, isRefused: { _ in false },
        read: { $0.contains("[x] yes") })

    private static let slider = Kind<Int>(
        make: { Slider($0, in: 0...9) }, samples: [1, 0, 9, 5], isEmpty: { _ in false },
        isRefused: { $0 == 9 }, read: { $0.first(where: \.isNumber)?.wholeNumberValue ?? -1 })

    private static let select = Kind<String?>(
        make: { Select($0, options: options) }, samples: options + [nil], isEmpty: { $0 == nil },
        isRefused: { $0 == "x1" }, read: { box(in: $0).isEmpty ? nil : String(box(in: $0)) })

    /// Its options take a while to come.
    private static let liveSelect = Kind<String?>(
        make: { label in
            Select<String>(label).options(dependingOn: []) { clock in
                Result.Publisher(options.map { Choice($0) }).delay(for: 0.4, scheduler: clock)
            }
        }, samples: select.samples, isEmpty: select.isEmpty, isRefused: select.isRefused,
        read: { $0.contains("loading") ? nil : select.read($0) })

    private static let multiselect = Kind<[String]>(
        make: { MultiSelect($0, options: options) }, samples: [["ab"], [], ["ab", "x1"], options],
        isEmpty: \.isEmpty, isRefused: { $0.count == 3 },
        read: { box(in: $0).split(separator: ", ").map(String.init) })

    /// What stands over the field's rule, without the blanks after it or a list's own mark.
    private static func box(in row: Substring) -> Substring {
        row.lastIndex { $0 != " " && $0 != "▾" }.map { row[...$0] } ?? ""
    }
}
